import java.util.ArrayDeque;
import java.util.Queue;
import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt(), m = sc.nextInt(), k = sc.nextInt();
        int[][] dir = {{-1,0},{-1,1},{0,1},{1,1},{1,0},{1,-1},{0,-1},{-1,-1}};
        Queue<int[]> q = new ArrayDeque<>();
        for(int i=0;i<m;i++){
            int x = sc.nextInt(); int y = sc.nextInt();
            int mass = sc.nextInt();
            int speed = sc.nextInt();
            int d = sc.nextInt();
            q.add(new int[]{mass, speed, d, x, y});
        }

        for(int t=0;t<k;t++){
            // 0:개수 1:질량 2:속력 3:방향 4:홀짝 섞임
            int[][][] info = new int[n+1][n+1][5];
            while(!q.isEmpty()){
                int[] cur = q.poll();
                int nx = cur[3] + dir[cur[2]][0]*(cur[1]%n);
                int ny = cur[4] + dir[cur[2]][1]*(cur[1]%n);
                if(nx<1) nx += n;
                if(nx>n) nx -= n;
                if(ny<1) ny += n;
                if(ny>n) ny -= n;
                int[] cell = info[nx][ny];
                if(cell[0]>0 && cell[3]%2 != cur[2]%2) cell[4] = 1;
                cell[0]++;
                cell[1] += cur[0];
                cell[2] += cur[1];
                cell[3] = cur[2];
            }
            for(int i=1;i<=n;i++){
                for(int j=1;j<=n;j++){
                    int[] cell = info[i][j];
                    if(cell[0]==0) continue;
                    if(cell[0]==1){
                        q.add(new int[]{cell[1], cell[2], cell[3], i, j});
                        continue;
                    }
                    int mass = cell[1]/5;
                    if(mass==0) continue;
                    for(int d=0;d<4;d++)
                        q.add(new int[]{mass, cell[2]/cell[0], d*2+cell[4], i, j});
                }
            }
        }
        long result = 0;
        while(!q.isEmpty()) result += q.poll()[0];
        System.out.println(result);
        sc.close();
    }
}
